// Package intake takes submissions in, as students and course systems pack them.
package intake
