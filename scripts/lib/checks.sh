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

# Prints the totals, and fails unless something ran and everything passed.
summary() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" != 0 ]
}
