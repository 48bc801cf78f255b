# Turns aimcast.h into a C program that prints its every constant, function, struct and field, as Surface.cs does for C#.

# The type in "const struct AimcastHit *hits", as "AimcastHit*". The name, with any "[16]", is left in `name`.
function kind_of(declaration,    words, count) {
    gsub(/const |struct /, "", declaration)
    count = split(declaration, words, /[ *]+/)
    name = words[count]
    return (words[count - 1] in alias ? alias[words[count - 1]] : words[count - 1]) (declaration ~ /\*/ ? "*" : "")
}

BEGIN { print "#include <stdio.h>\n#include \"aimcast.h\"\nint main(void) {" }
/^ *\/\// { next }

/^#define AIMCAST_/ && NF > 2 { printf "printf(\"constant %s %%lld\\n\", (long long)%s);\n", $2, $2 }
/^typedef [a-z0-9_]+ Aimcast[A-Za-z]+;/ { alias[substr($3, 1, length($3) - 1)] = $2 }

/^typedef struct/ { type = $3; printf "printf(\"struct %s %%zu\\n\", sizeof(%s));\n", type, type; next }
/^}/ { type = "" }
type != "" && sub(/;$/, "") {
    kind = kind_of($0)
    if (match(name, /\[/)) { kind = kind substr(name, RSTART); name = substr(name, 1, RSTART - 1) }
    printf "printf(\"field %s.%s %%zu %s\\n\", offsetof(%s, %s));\n", type, name, kind, type, name
}

/^[A-Za-z0-9_]+ aimcast_/ || prototype != "" { prototype = prototype $0 }
sub(/\);$/, "", prototype) {
    count = split(prototype, pieces, /[(,]/)
    line = kind_of(pieces[1])
    line = "function " name " " line
    for (i = 2; i <= count; i++) if (pieces[i] != "void") line = line " " kind_of(pieces[i])
    printf "puts(\"%s\");\n", line
    prototype = ""
}

END { print "}" }
