// Package kubernetes runs each sandbox as a pod with two containers.
//
// It is compiled only with the build tag "kubernetes", because client-go is slow
// to compile and to start, and students do not need it.
package kubernetes
