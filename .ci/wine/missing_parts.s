# The code of the small libraries that stand in for what Wine 8 lacks. See prepare.py.
.intel_syntax noprefix
.globl fail, keep_pool_threads

# Stands for each colour-profile function. Qt then takes the screen to be sRGB.
fail:
    xor eax, eax
    ret

# Wine ends an idle thread of the default pool after 5 s, and cancels the reads that QProcess began on it.
# This is a DllMain that fixes the pool's size, so that no thread ends. The program under test stays as it is.
keep_pool_threads:
    push rbx
    sub rsp, 32
    cmp edx, 1                          # DLL_PROCESS_ATTACH
    jne done
    xor ecx, ecx
    xor edx, edx
    xor r8d, r8d
    call CreateThreadpoolWork
    mov rbx, [rax + 24]                 # where Wine 8 keeps a work object's pool
    mov rcx, rbx
    mov edx, 8
    call SetThreadpoolThreadMaximum
    mov rcx, rbx
    mov edx, 8
    call SetThreadpoolThreadMinimum
done:
    mov eax, 1
    add rsp, 32
    pop rbx
    ret
