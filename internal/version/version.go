// Package version holds the program's version.
package version

// Number is the program's version. The release script sets it from the tag, with the linker's -X.
var Number = "1.0.0-dev"
