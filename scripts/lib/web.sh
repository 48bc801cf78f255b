# shellcheck shell=bash
# Sourced after tools.sh: compiles the npm package and the playground around a WebAssembly module.

WEB=$AIMCAST_ROOT/bindings/web
WEB_SITE=$AIMCAST_ROOT/target/web/playground

# install_node_modules FOLDER: installs what the folder's lock file names, unless that is already done.
install_node_modules() {
    have npm || die "npm is missing: install Node.js 20.19 or later"
    ! cmp -s "$1/package-lock.json" "$1/node_modules/.installed" || return 0
    npm --prefix "$1" ci --no-audit --no-fund --ignore-scripts --loglevel error
    cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# compile_binding MODULE: fills bindings/web/dist.
compile_binding() {
    install_node_modules "$WEB"
    rm -rf "$WEB/dist"
    "$WEB/node_modules/.bin/tsc" --project "$WEB"
    install -m 644 "$1" "$WEB/dist/aimcast.wasm"
}

# Fills $WEB_SITE with static files that need no bundler and no network. Call compile_binding first.
compile_playground() {
    rm -rf "$WEB_SITE"
    mkdir -p "$WEB_SITE"/lib/three
    "$WEB/node_modules/.bin/tsc" --project "$WEB/playground" --outDir "$WEB_SITE/src"
    cp "$WEB"/playground/{index.html,style.css} "$WEB_SITE/"
    cp "$WEB"/node_modules/three/{build/three.{module,core}.js,LICENSE} "$WEB_SITE/lib/three/"
    cp -R "$WEB/dist" "$WEB_SITE/lib/aimcast"
    find "$WEB_SITE" -name '*.d.ts' -delete
}
