cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(warpline REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE warpline::core)
