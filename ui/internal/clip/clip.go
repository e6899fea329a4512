// Package clip reads pictures from the clipboard, where Fyne reads only text.
package clip

// Image returns the encoded picture on the clipboard, or nil. It may take a few
// seconds if the program that holds the picture is slow.
func Image() []byte { return image() }
