module github.com/pgntool/pgntool

go 1.26.0

require golang.org/x/text v0.44.0
