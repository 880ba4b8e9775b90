// Package report writes grades for people and for other programs: pages for
// a student and for a class, JUnit, Markdown, and the result files of
// Gradescope, Classroom 50 and GitHub Actions.
//
// A result quotes the student's program, and every writer keeps that text
// inert in its format. No writer turns a result with the status
// [grader.Error] into a zero or a pass.
package report
