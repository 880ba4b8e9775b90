# TEACHER-ONLY wrong answer
