// TEACHER-ONLY solution
