/* This is bcryptprimitives.dll for Wine 8, which lacks it and so cannot load accesskit. `play`
 * puts it in its own copy of the bundle. It is never shipped. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count)
{
    return RtlGenRandom(bytes, (ULONG)count);
}
