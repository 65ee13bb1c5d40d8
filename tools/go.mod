module kifu/tools

go 1.26.0

require kifu v0.0.0

require golang.org/x/text v0.44.0 // indirect

replace kifu => ../
