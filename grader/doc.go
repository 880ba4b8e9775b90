// Package grader turns evidence into a result. It runs nothing and prints nothing.
package grader
