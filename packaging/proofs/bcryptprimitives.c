// Go needs this function of Windows 10, which Debian 12's Wine 8.0 lacks. It is no part of a release.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* data, SIZE_T size) { return RtlGenRandom(data, size); }
