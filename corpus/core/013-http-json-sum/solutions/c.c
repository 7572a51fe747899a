#define _GNU_SOURCE
#include <ctype.h>
#include <netdb.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { LINE = 16384 };

/* Reads one complete line and removes its trailing whitespace. */
static bool read_line(FILE *stream, char line[LINE]) {
    if (!fgets(line, LINE, stream) || !strchr(line, '\n')) return false;
    size_t length = strlen(line);
    while (length > 0 && isspace((unsigned char)line[length - 1])) length--;
    line[length] = '\0';
    return true;
}

/* Returns a socket connected to "host" or "host:port", or -1. */
static int connect_to(const char *authority) {
    char *host = strdupa(authority);
    char *colon = strchr(host, ':');
    const char *port = colon && colon[1] ? colon + 1 : "80";
    if (colon) *colon = '\0';
    if (port[strspn(port, "0123456789")] || strtoul(port, NULL, 10) > 65535) return -1;

    struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *addresses;
    if (getaddrinfo(host, port, &hints, &addresses) != 0) return -1;
    struct timeval timeout = {.tv_sec = 5};
    int fd = -1;
    for (struct addrinfo *each = addresses; each && fd < 0; each = each->ai_next) {
        fd = socket(each->ai_family, SOCK_STREAM, 0);
        if (fd < 0) continue;
        setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
        setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
        if (connect(fd, each->ai_addr, each->ai_addrlen) != 0) {
            close(fd);
            fd = -1;
        }
    }
    freeaddrinfo(addresses);
    return fd;
}

/* Sends the request. If the status is 200, returns the reply from its first header on. */
static FILE *post(const char *url, const char *json) {
    if (strncasecmp(url, "http://", 7) != 0) return NULL;
    char *authority = strndupa(url + 7, strcspn(url + 7, "/?#"));
    const char *target = url + 7 + strlen(authority);
    int fd = connect_to(authority);
    if (fd < 0) return NULL;
    dprintf(fd,
            "POST %s%.*s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n"
            "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
            *target == '/' ? "" : "/", (int)strcspn(target, "#"), target, authority, strlen(json),
            json);

    FILE *reply = fdopen(fd, "r");
    char line[LINE], status[5];
    if (read_line(reply, line) && sscanf(line, "HTTP/1.%*1[01] %4s", status) == 1 &&
        strcmp(status, "200") == 0) {
        return reply;
    }
    fclose(reply);
    return NULL;
}

/* Returns the value in a header line, or NULL if the header has another name. */
static const char *value_of(const char *line, const char *name) {
    size_t length = strcspn(line, ":");
    if (!line[length] || length != strlen(name) || strncasecmp(line, name, length) != 0) return NULL;
    return line + length + 1 + strspn(line + length + 1, " \t");
}

static char body[65536];

static long read_chunks(FILE *reply) {
    char line[LINE];
    size_t used = 0, size;
    while (read_line(reply, line) && sscanf(line, "%zx", &size) == 1) {
        if (size == 0) return used;
        if (size >= sizeof body - used || fread(body + used, 1, size, reply) != size) break;
        if (!read_line(reply, line) || line[0]) break;
        used += size;
    }
    return -1;
}

/* Reads the headers, then the body in the framing that they announce. Returns its size, or -1. */
static long read_body(FILE *reply) {
    char line[LINE];
    long length = -1;
    bool chunked = false;
    do {
        if (!read_line(reply, line)) return -1;
        const char *value;
        if ((value = value_of(line, "Content-Length"))) length = atol(value);
        if ((value = value_of(line, "Transfer-Encoding"))) chunked = !strcasecmp(value, "chunked");
    } while (line[0]);
    if (chunked) return read_chunks(reply);
    if (length >= (long)sizeof body) return -1;
    long size = fread(body, 1, length < 0 ? sizeof body - 1 : (size_t)length, reply);
    return size < length || ferror(reply) ? -1 : size;
}

/* The JSON functions check the text at `at` and move past it. */
static const char *at = body;
static const char *sum_start, *sum_end;

static bool eat(const char *text) {
    if (strncmp(at, text, strlen(text)) != 0) return false;
    at += strlen(text);
    return true;
}

static bool token(const char *text) {
    at += strspn(at, " \t\r\n");
    return eat(text);
}

static bool digits(void) {
    size_t count = strspn(at, "0123456789");
    at += count;
    return count > 0;
}

static bool number(void) {
    eat("-");
    if (!eat("0") && !digits()) return false;
    if (eat(".") && !digits()) return false;
    if (!eat("e") && !eat("E")) return true;
    if (!eat("+")) eat("-");
    return digits();
}

/* Reads a string after its opening quote. */
static bool string(void) {
    while (!eat("\"")) {
        if (eat("\\u")) {
            if (strspn(at, "0123456789abcdefABCDEF") < 4) return false;
        } else if (eat("\\") && !strchr("\"\\/bfnrt", *at)) {
            return false;
        }
        if ((unsigned char)*at++ < ' ') return false;
    }
    return true;
}

/* Reads a key after its opening quote if it spells "sum", with or without escapes. */
static bool sum_key(void) {
    const char *start = at;
    if ((eat("s") || eat("\\u0073")) && (eat("u") || eat("\\u0075")) &&
        (eat("m") || eat("\\u006d") || eat("\\u006D")) && eat("\"")) {
        return true;
    }
    at = start;
    return false;
}

static bool value(bool top) {
    if (token("{")) {
        if (token("}")) return true;
        do {
            if (!token("\"")) return false;
            bool is_sum = top && sum_key();
            if ((!is_sum && !string()) || !token(":")) return false;
            const char *start = at + strspn(at, " \t\r\n");
            if (!value(false)) return false;
            if (is_sum) {
                sum_start = start;
                sum_end = at;
            }
        } while (token(","));
        return token("}");
    }
    if (eat("[")) {
        if (token("]")) return true;
        do {
            if (!value(false)) return false;
        } while (token(","));
        return token("]");
    }
    if (eat("\"")) return string();
    return eat("true") || eat("false") || eat("null") || number();
}

static bool fetch_sum(long *sum) {
    char url[LINE], json[64];
    long a, b;
    if (!read_line(stdin, url) || scanf("%ld %ld", &a, &b) != 2) return false;
    snprintf(json, sizeof json, "{\"a\":%ld,\"b\":%ld}", a, b);
    FILE *reply = post(url, json);
    if (!reply) return false;
    long size = read_body(reply);
    fclose(reply);
    if (size < 0 || !value(true) || at + strspn(at, " \t\r\n") != body + size || !sum_start) {
        return false;
    }
    char *end;
    *sum = strtol(sum_start, &end, 10);
    return end == sum_end;
}

int main(void) {
    signal(SIGPIPE, SIG_IGN);
    long sum;
    if (fetch_sum(&sum)) {
        printf("%ld\n", sum);
    } else {
        puts("error");
    }
    return 0;
}
