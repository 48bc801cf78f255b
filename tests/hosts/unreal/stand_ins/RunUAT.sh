#!/bin/sh
# Stands in for the engine's automation tool: "builds" a plugin by copying its descriptor.
[ "$1" = BuildPlugin ] && install -D "${2#-Plugin=}" "${3#-Package=}/Aimcast.uplugin"
