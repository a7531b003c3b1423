#version 330 core

in vec4 shown;
out vec4 picture;

void main() {
  picture = shown;
}
