#!/usr/bin/env bash
# Plays the digging game with real X events, and checks what it reports. Run it under Xvfb.
set -euo pipefail
rm -f game.log digging_game.world
touch game.log
"$1" >game.log &
trap 'kill $! 2>/dev/null || true' EXIT

seen=0
# Waits for the next line of the log, which must match, and leaves it in $line.
expect() {
    for _ in $(seq 600); do
        (($(wc -l <game.log) > seen)) && break
        sleep 0.1
    done
    seen=$((seen + 1))
    line=$(sed -n "${seen}p" game.log)
    [[ $line =~ $1 ]] || {
        echo "Expected '$1', but the game said '$line'"
        exit 1
    }
}

# Saves, and prints the file's checksum into $sum.
save() {
    xdotool key F5
    expect '^Saved'
    sum=$(cksum <digging_game.world)
}

expect '^Ready'
xdotool mousemove 400 300 windowfocus "$(xdotool search --name 'sdfx digging')"
xdotool key F9
expect '^Cannot load'
save
untouched=$sum

xdotool key p
expect 'on the ground$'
start=$line
xdotool keydown w sleep 1 keyup w sleep 1 key p
expect 'on the ground$'
[[ $line != "$start" ]]

xdotool click 1
expect '^Dug [1-9]'
xdotool key 3 click 3
expect '^Built [1-9]'
save
edited=$sum
[[ $edited != "$untouched" ]]
xdotool key F12
expect '^Wrote'

xdotool key z z
expect '^Undone'
expect '^Undone'
cp digging_game.world edited.world
save
[[ $sum == "$untouched" ]]
cp edited.world digging_game.world
xdotool key F9
expect '^Loaded'
save
[[ $sum == "$edited" ]]
xdotool key Escape
wait $!
