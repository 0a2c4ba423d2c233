cmake_minimum_required(VERSION 3.22)
project(cxx LANGUAGES CXX)
find_package(Graft REQUIRED)

graft_add_plugins(src)
