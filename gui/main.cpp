#include "window/launch.hpp"

int main(int argc, char** argv) {
    return warpline::gui::launch(argc, argv);
}
