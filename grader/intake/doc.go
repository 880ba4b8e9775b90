// Package intake takes submissions in, as students and course systems pack them.
//
// [Open] and [FromFiles] take in one submission, and [OpenClass] finds all of
// them in a course system's download. Nothing is unpacked to disk and no link
// is followed. What is the submission's own fault is an [*InvalidError]; any
// other error is the machine's, and must not count against the student.
package intake
