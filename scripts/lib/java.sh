# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this file read its variables
# Sourced after tools.sh: builds the jar as it is shipped, and fetches the jars that test and time it.

JAVA_OUT=$AIMCAST_ROOT/target/java
JAVA_TOOLS=$JAVA_OUT/tools
JAR=$JAVA_OUT/dist/aimcast-$(crate_version).jar
MINESTOM_JAR=$JAVA_OUT/dist/aimcast-minestom-$(crate_version).jar
GAME_JDK=$JDK_HOME/lib/jvm
JAVA_RELEASE=17
JAVA_TARGET=linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
# These runs are too short to repay the optimising compiler or a parallel collector.
QUICK_JVM=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC)
export MAVEN_OPTS="${QUICK_JVM[*]} ${MAVEN_OPTS:-}"

# From here on, compiles for and runs on the Java that Minecraft and Minestom need.
use_game_jdk() {
    export PATH=$GAME_JDK/bin:$PATH
    JAVA_RELEASE=$JDK_VERSION
}

fetch_java_tools() {
    local list=$AIMCAST_ROOT/tests/hosts/java/pom.xml
    if ! cmp -s "$list" "$JAVA_TOOLS/pom.xml"; then
        rm -rf "$JAVA_TOOLS"
        mvn --batch-mode --quiet --file "$list" dependency:copy-dependencies -DoutputDirectory="$JAVA_TOOLS"
        cp "$list" "$JAVA_TOOLS/"
    fi
}

# package_jar LIBRARY: makes $JAR around a libaimcast.so for this machine.
package_jar() {
    local native
    native=$JAVA_OUT/native/$JAVA_TARGET
    rm -rf "$JAVA_OUT"/{native,dist}
    mkdir -p "$native" "$JAVA_OUT/dist"
    strip --strip-debug -o "$native/libaimcast.so" "$1"
    "$AIMCAST_ROOT/scripts/notices" >"$JAVA_OUT/THIRD-PARTY-NOTICES.txt"
    AIMCAST_VERSION=$(crate_version) AIMCAST_NOTICES=$JAVA_OUT/THIRD-PARTY-NOTICES.txt \
        "$AIMCAST_ROOT/bindings/java/package" "$JAVA_OUT/native" "$JAVA_OUT/dist"
}

# compile_java NAME SOURCES CLASSPATH [OPTION...]: compiles a folder into $JAVA_OUT/NAME, with warnings as errors.
compile_java() {
    local out=$JAVA_OUT/$1 sources=$2 classpath=$3
    shift 3
    rm -rf "$out"
    mkdir -p "$out"
    find "$sources" -name '*.java' -exec javac "${QUICK_JVM[@]/#/-J}" --release "$JAVA_RELEASE" -encoding UTF-8 \
        -Werror -Xlint:all -classpath "$classpath" -d "$out" "${@:--proc:none}" {} +
}
