// What Go needs of Windows 10, and Debian 12's Wine 8.0 lacks. It is no part of a release.
#include <winsock2.h>

#include <ntsecapi.h>
#include <string.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* data, SIZE_T size) { return RtlGenRandom(data, size); }

// Go turns off one report of errors on each UDP socket, and gives up if it cannot. Wine never makes that report.
static int WINAPI lenient_ioctl(SOCKET socket, DWORD code, void* in, DWORD in_size, void* out, DWORD out_size, DWORD* returned,
                                WSAOVERLAPPED* overlapped, LPWSAOVERLAPPED_COMPLETION_ROUTINE done) {
    const DWORD udp_netreset = _WSAIOW(IOC_VENDOR, 15);
    return code == udp_netreset ? 0 : WSAIoctl(socket, code, in, in_size, out, out_size, returned, overlapped, done);
}

static FARPROC WINAPI find(HMODULE library, const char* name) {
    return !IS_INTRESOURCE(name) && strcmp(name, "WSAIoctl") == 0 ? (FARPROC)lenient_ioctl : GetProcAddress(library, name);
}

// Go loads this library as it starts, and later finds WSAIoctl through the program's import of GetProcAddress.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void* reserved) {
    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    BYTE* program = (BYTE*)GetModuleHandle(NULL);
    IMAGE_NT_HEADERS* headers = (IMAGE_NT_HEADERS*)(program + ((IMAGE_DOS_HEADER*)program)->e_lfanew);
    IMAGE_DATA_DIRECTORY imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void** table = (void**)(program + imports.VirtualAddress);
    DWORD before;
    if (!VirtualProtect(table, imports.Size, PAGE_READWRITE, &before)) return FALSE;
    for (size_t i = 0; i < imports.Size / sizeof *table; i++)
        if (table[i] == GetProcAddress) table[i] = find;
    return VirtualProtect(table, imports.Size, before, &before);
}
