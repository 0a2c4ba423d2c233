# The libraries that the engine's own build compiles, for any system. They are only unpacked.
declare -r system="the engine" cache=$caches/sources
declare -ra first_lane=(box2d) second_lane=()

configure() { :; }

recipe_box2d() {
    rm -rf "$prefix/box2d"
    mkdir "$prefix/box2d"
    cp -r LICENSE include src "$prefix/box2d"
}
