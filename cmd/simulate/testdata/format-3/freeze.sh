#!/bin/sh
# Writes this folder's results and baseline. Once a release has written format 3, never run it again: the files
# stand for what users have stored. For a new format, copy the folder and run it there.
set -eu
cd "$(dirname "$0")"
rm -rf results scenario.baseline.csv
go run ../.. run scenario.yaml --no-charts --measure deaths,tpk,fight.4.deaths --format csv >summary.csv
go run ../.. check scenario.yaml --update
rm results/report.html results/.simulate-*
