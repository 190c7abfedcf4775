#!/bin/sh
# Runs a PostgreSQL program, and shuts it down when standard input closes. The kernel closes that
# pipe however Countersign ends, SIGKILL included.
#
# Standard output arrives as an open, locked folder, which the program inherits as descriptor 9.
exec 8<&0 9>&1 1>&2
# The keeper must outlive the program, to reap it and report its status.
trap '' HUP PIPE TERM

"$@" 8<&- &
program=$!

# SIGINT asks for a fast, clean shutdown. It is repeated because a program that has only just
# started ignores it.
{
    read -r _
    while kill -INT "$program"; do sleep 1; done
} <&8 9>&- >/dev/null 2>&1 &
watcher=$!

wait "$program"
status=$?
kill -KILL "$watcher"
wait "$watcher" 2>/dev/null
exit "$status"
