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
static FILE *get(const char *url) {
    if (strncasecmp(url, "http://", 7) != 0) return NULL;
    char *authority = strndupa(url + 7, strcspn(url + 7, "/?#"));
    const char *target = url + 7 + strlen(authority);
    int fd = connect_to(authority);
    if (fd < 0) return NULL;
    dprintf(fd, "GET %s%.*s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n\r\n",
            *target == '/' ? "" : "/", (int)strcspn(target, "#"), target, authority);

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

/* Returns a copy of the header's value, or NULL. */
static char *fetch_header(const char *url, const char *name) {
    FILE *reply = get(url);
    if (!reply) return NULL;
    char line[LINE];
    const char *value = NULL;
    while (!value && read_line(reply, line) && line[0]) value = value_of(line, name);
    fclose(reply);
    return value ? strdup(value) : NULL;
}

int main(void) {
    signal(SIGPIPE, SIG_IGN);
    char url[LINE], name[LINE];
    char *value = read_line(stdin, url) && read_line(stdin, name) ? fetch_header(url, name) : NULL;
    puts(value ? value : "error");
    free(value);
    return 0;
}
