// The calls of OpenGL that the painter makes. WebGL 2 has every one.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_FUNCTIONS_H
#define KERNEL_BACKENDS_PAINTERS_GL_FUNCTIONS_H

#include <SDL.h>
#include <SDL_opengl.h>

// clang-format off
#define GL_FUNCTIONS(F) \
    F(void, ActiveTexture, GLenum) \
    F(void, AttachShader, GLuint, GLuint) \
    F(void, BindBuffer, GLenum, GLuint) \
    F(void, BindFramebuffer, GLenum, GLuint) \
    F(void, BindSampler, GLuint, GLuint) \
    F(void, BindTexture, GLenum, GLuint) \
    F(void, BindVertexArray, GLuint) \
    F(void, BlendFuncSeparate, GLenum, GLenum, GLenum, GLenum) \
    F(void, BlitFramebuffer, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLbitfield, GLenum) \
    F(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum) \
    F(void, Clear, GLbitfield) \
    F(void, ClearColor, GLfloat, GLfloat, GLfloat, GLfloat) \
    F(void, CompileShader, GLuint) \
    F(GLuint, CreateProgram, void) \
    F(GLuint, CreateShader, GLenum) \
    F(void, DeleteFramebuffers, GLsizei, const GLuint *) \
    F(void, DeleteProgram, GLuint) \
    F(void, DeleteShader, GLuint) \
    F(void, DeleteTextures, GLsizei, const GLuint *) \
    F(void, Disable, GLenum) \
    F(void, DrawArrays, GLenum, GLint, GLsizei) \
    F(void, DrawArraysInstanced, GLenum, GLint, GLsizei, GLsizei) \
    F(void, Enable, GLenum) \
    F(void, EnableVertexAttribArray, GLuint) \
    F(void, FramebufferTexture2D, GLenum, GLenum, GLenum, GLuint, GLint) \
    F(void, GenBuffers, GLsizei, GLuint *) \
    F(void, GenFramebuffers, GLsizei, GLuint *) \
    F(void, GenSamplers, GLsizei, GLuint *) \
    F(void, GenTextures, GLsizei, GLuint *) \
    F(void, GenVertexArrays, GLsizei, GLuint *) \
    F(void, GetActiveUniform, GLuint, GLuint, GLsizei, GLsizei *, GLint *, GLenum *, GLchar *) \
    F(void, GetIntegerv, GLenum, GLint *) \
    F(void, GetProgramInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    F(void, GetProgramiv, GLuint, GLenum, GLint *) \
    F(void, GetShaderInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    F(void, GetShaderiv, GLuint, GLenum, GLint *) \
    F(const GLubyte *, GetString, GLenum) \
    F(GLint, GetUniformLocation, GLuint, const GLchar *) \
    F(void, LinkProgram, GLuint) \
    F(void, PixelStorei, GLenum, GLint) \
    F(void, ReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *) \
    F(void, SamplerParameteri, GLuint, GLenum, GLint) \
    F(void, Scissor, GLint, GLint, GLsizei, GLsizei) \
    F(void, ShaderSource, GLuint, GLsizei, const GLchar *const *, const GLint *) \
    F(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *) \
    F(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *) \
    F(void, Uniform1i, GLint, GLint) \
    F(void, Uniform1fv, GLint, GLsizei, const GLfloat *) \
    F(void, Uniform2fv, GLint, GLsizei, const GLfloat *) \
    F(void, Uniform3fv, GLint, GLsizei, const GLfloat *) \
    F(void, Uniform4fv, GLint, GLsizei, const GLfloat *) \
    F(void, Uniform1iv, GLint, GLsizei, const GLint *) \
    F(void, Uniform2iv, GLint, GLsizei, const GLint *) \
    F(void, Uniform3iv, GLint, GLsizei, const GLint *) \
    F(void, Uniform4iv, GLint, GLsizei, const GLint *) \
    F(void, Uniform1uiv, GLint, GLsizei, const GLuint *) \
    F(void, Uniform2uiv, GLint, GLsizei, const GLuint *) \
    F(void, Uniform3uiv, GLint, GLsizei, const GLuint *) \
    F(void, Uniform4uiv, GLint, GLsizei, const GLuint *) \
    F(void, UniformMatrix2fv, GLint, GLsizei, GLboolean, const GLfloat *) \
    F(void, UniformMatrix3fv, GLint, GLsizei, GLboolean, const GLfloat *) \
    F(void, UniformMatrix4fv, GLint, GLsizei, GLboolean, const GLfloat *) \
    F(void, UseProgram, GLuint) \
    F(void, VertexAttribDivisor, GLuint, GLuint) \
    F(void, VertexAttribIPointer, GLuint, GLint, GLenum, GLsizei, const void *) \
    F(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *) \
    F(void, Viewport, GLint, GLint, GLsizei, GLsizei)

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define GL_MEMBER(Result, name, ...) Result (APIENTRY *name)(__VA_ARGS__);
// clang-format on

typedef struct gl_functions {
    GL_FUNCTIONS(GL_MEMBER)
    GL_MEMBER(GLenum, GetGraphicsResetStatus, void) ///< null where a context cannot tell
} gl_functions;

#endif
