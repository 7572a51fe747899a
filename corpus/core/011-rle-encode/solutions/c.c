#include <stdio.h>

int main(void) {
    int next = getchar();
    while (next != EOF) {
        int value = next;
        int length = 0;
        for (; next == value; next = getchar()) {
            length++;
        }
        printf("%d %d\n", length, value);
    }
    return 0;
}
