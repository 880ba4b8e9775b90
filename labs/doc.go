// Package labs reads lab folders: the lab file, lessons, starters and solutions.
package labs
