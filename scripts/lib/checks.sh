# shellcheck shell=bash
# Sourced by test scripts: runs named checks and counts them.

passed=0
failed=0

# check NAME COMMAND...: runs the command in a subshell that stops at its first error, and shows its output if it fails.
# Call it as a plain statement: bash ignores `set -e` anywhere under an `if`, `&&` or `||`.
check() {
    local name=$1 output status started=$SECONDS
    shift
    set +e
    output=$(
        set -e
        "$@" 2>&1
    )
    status=$?
    set -e
    if [ "$status" = 0 ]; then
        passed=$((passed + 1))
        echo "ok    $name ($((SECONDS - started)) s)"
    else
        failed=$((failed + 1))
        echo "FAIL  $name"
        tail -n 60 <<<"$output" | sed 's/^/      /'
    fi
}

# members_are_kept LIST: holds the lines on standard input to LIST, which only grows. AIMCAST_FREEZE=1 adds the new ones.
members_are_kept() {
    local now gone new
    now=$(LC_ALL=C sort -u)
    gone=$(LC_ALL=C comm -23 "$1" - <<<"$now")
    new=$(LC_ALL=C comm -13 "$1" - <<<"$now")
    [ -z "$gone" ] || die "programs may use these, which are changed or gone:"$'\n'"$gone"
    [ -n "$new" ] || return 0
    [ -n "${AIMCAST_FREEZE:-}" ] || die "these are new; to keep them for good, run again with AIMCAST_FREEZE=1:"$'\n'"$new"
    echo "$now" >"$1"
}

# Prints the totals, and fails unless something ran and everything passed.
summary() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" != 0 ]
}
