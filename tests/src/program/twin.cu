
// Follows an example's CUDA C++, and runs its `body` as a kernel or as a program for the host.

#include <fstream>

extern "C" __global__ void program(const Input *input, Output *output, size_t len,
                                   const Parameters *parameters) {
    const size_t item = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (item < len) output[item] = body(item, input[item], *parameters);
}

// The file `inputs` holds the parameters and then each input.
int main() {
    std::ifstream inputs("inputs", std::ios::binary);
    std::ofstream outputs("outputs", std::ios::binary);
    Parameters parameters;
    inputs.read(reinterpret_cast<char *>(&parameters), sizeof parameters);
    Input input;
    for (size_t item = 0; inputs.read(reinterpret_cast<char *>(&input), sizeof input); ++item) {
        const Output output = body(item, input, parameters);
        outputs.write(reinterpret_cast<const char *>(&output), sizeof output);
    }
}
