// Package browser tests the HTML report in Chromium and Firefox.
// Set KIFU_SCREENSHOTS to a folder to keep pictures of it.
package browser
