/* The three path functions that Python 3.11 imports and Windows 7 lacks, as Microsoft documents
 * them. Later versions of Windows use their own, and never load this. */
#include <windows.h>

#define API __declspec(dllexport) HRESULT WINAPI
#define PATHCCH_ALLOW_LONG_PATHS 1
#define PATHCCH_MAX_CCH 32768
#define PATHCCH_E_FILENAME_TOO_LONG HRESULT_FROM_WIN32(ERROR_FILENAME_EXCED_RANGE)
#define STRSAFE_E_INSUFFICIENT_BUFFER HRESULT_FROM_WIN32(ERROR_INSUFFICIENT_BUFFER)

#define EXTENDED L"\\\\?\\"
#define EXTENDED_UNC L"\\\\?\\UNC\\"
#define VOLUME L"\\\\?\\Volume{"
#define LENGTH(literal) (ARRAYSIZE(literal) - 1)

static WCHAR lower(WCHAR letter) { return letter >= L'A' && letter <= L'Z' ? letter + 32 : letter; }

static BOOL starts_with(PCWSTR path, PCWSTR prefix) {
    while (*prefix)
        if (lower(*path++) != lower(*prefix++)) return FALSE;
    return TRUE;
}

static BOOL has_drive(PCWSTR path) {
    return lower(path[0]) >= L'a' && lower(path[0]) <= L'z' && path[1] == L':';
}

static PCWSTR segment_end(PCWSTR path) {
    while (*path && *path != L'\\') path++;
    return path;
}

static PCWSTR next_segment(PCWSTR path) {
    path = segment_end(path);
    return *path ? path + 1 : path;
}

static PCWSTR after_drive(PCWSTR path) { return path + (path[2] == L'\\' ? 3 : 2); }

static PCWSTR after_share(PCWSTR server) {
    PCWSTR share = next_segment(server);
    return *share == L'\\' ? share : next_segment(share);
}

/* NULL if the path has no root. */
static PCWSTR after_root(PCWSTR path) {
    if (starts_with(path, EXTENDED_UNC)) return after_share(path + LENGTH(EXTENDED_UNC));
    if (starts_with(path, VOLUME)) return next_segment(path + LENGTH(VOLUME));
    if (starts_with(path, EXTENDED))
        return has_drive(path + LENGTH(EXTENDED)) ? after_drive(path + LENGTH(EXTENDED)) : NULL;
    if (starts_with(path, L"\\\\")) return after_share(path + 2);
    if (*path == L'\\') return path + 1;
    return has_drive(path) ? after_drive(path) : NULL;
}

/* Copies forwards, so it may also move text towards the start of its own buffer. */
static PWSTR append(PWSTR out, PCWSTR from, PCWSTR to) {
    while (from < to) *out++ = *from++;
    *out = 0;
    return out;
}

static PWSTR append_all(PWSTR out, PCWSTR text) { return append(out, text, text + lstrlenW(text)); }

static void join(PWSTR out, PCWSTR base, PCWSTR more) {
    PWSTR end = out;
    if (has_drive(more) || starts_with(more, L"\\\\")) {
        /* It is fully qualified, so the base plays no part. */
    } else if (*more == L'\\') {
        PCWSTR root_end = after_root(base);
        if (root_end) end = append(out, base, root_end - (root_end[-1] == L'\\'));
    } else {
        end = append_all(out, base);
        if (*base && *more && end[-1] != L'\\') *end++ = L'\\';
    }
    append_all(end, more);
}

static void remove_prefix(PWSTR path) {
    if (starts_with(path, EXTENDED_UNC))
        append_all(path + 2, path + LENGTH(EXTENDED_UNC));
    else if (starts_with(path, EXTENDED) && has_drive(path + LENGTH(EXTENDED)))
        append_all(path, path + LENGTH(EXTENDED));
}

static void remove_dots(PWSTR path) {
    PWSTR start = (PWSTR)(after_root(path) ?: path), end = start;
    for (PCWSTR segment = start, next; *segment; segment = next) {
        size_t length = segment_end(segment) - segment;
        next = next_segment(segment);
        if (length == 2 && starts_with(segment, L"..")) {
            if (end > start) end--;
            while (end > start && end[-1] != L'\\') end--;
        } else if (length != 1 || *segment != L'.') {
            while (segment < next) *end++ = *segment++;
            continue;
        }
        if (!segment[length] && end > start) end--; /* no backslash ended the path, so none may now */
    }
    while (end > start && end[-1] == L'.' && !(end - 1 > start && end[-2] == L'*')) end--;
    if (end == path || (end == path + 2 && has_drive(path))) *end++ = L'\\';
    *end = 0;
}

static HRESULT deliver(PWSTR out, size_t size, PCWSTR path, ULONG flags) {
    PCWSTR prefix = L"";
    if (lstrlenW(path) >= MAX_PATH) {
        if (!(flags & PATHCCH_ALLOW_LONG_PATHS) || size <= MAX_PATH)
            return PATHCCH_E_FILENAME_TOO_LONG;
        if (has_drive(path)) {
            prefix = EXTENDED;
        } else if (starts_with(path, L"\\\\") && !starts_with(path, EXTENDED)) {
            prefix = EXTENDED_UNC;
            path += 2;
        }
    }
    if ((size_t)lstrlenW(prefix) + lstrlenW(path) >= size) return STRSAFE_E_INSUFFICIENT_BUFFER;
    append_all(append_all(out, prefix), path);
    return S_OK;
}

API PathCchCombineEx(PWSTR out, size_t size, PCWSTR base, PCWSTR more, ULONG flags) {
    size_t base_length = lstrlenW(base), more_length = lstrlenW(more);
    if (!out || !size || size > PATHCCH_MAX_CCH) return E_INVALIDARG;
    if (base_length >= PATHCCH_MAX_CCH || more_length >= PATHCCH_MAX_CCH)
        return PATHCCH_E_FILENAME_TOO_LONG;

    /* Apart from `out`, which may be `base` or `more`. Two backslashes and a NUL may be added. */
    PWSTR path = LocalAlloc(LMEM_FIXED, (base_length + more_length + 3) * sizeof(WCHAR));
    if (!path) return E_OUTOFMEMORY;
    join(path, base ?: L"", more ?: L"");
    remove_prefix(path);
    remove_dots(path);
    HRESULT result = deliver(out, size, path, flags);
    if (FAILED(result)) *out = 0;
    LocalFree(path);
    return result;
}

API PathCchFindExtension(PCWSTR path, size_t size, PCWSTR *extension) {
    PCWSTR dot = NULL;
    *extension = NULL;
    if (!path || size > PATHCCH_MAX_CCH || (size_t)lstrlenW(path) >= size) return E_INVALIDARG;
    for (; *path; path++) {
        if (*path == L'.') dot = path;
        if (*path == L'\\' || *path == L' ') dot = NULL;
    }
    *extension = dot ?: path;
    return S_OK;
}

API PathCchSkipRoot(PCWSTR path, PCWSTR *rest) {
    if (!path || !rest) return E_INVALIDARG;
    *rest = after_root(path);
    return *rest ? S_OK : E_INVALIDARG;
}
