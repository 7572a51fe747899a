#include <stdio.h>

int main(void) {
    static char words[500][1001];
    int count = 0;
    while (count < 500 && scanf("%1000s", words[count]) == 1) {
        count++;
    }
    while (count-- > 0) {
        printf("%s%c", words[count], count > 0 ? ' ' : '\n');
    }
    return 0;
}
