# Bash completion for warpline. Options come from the program's own help, so they are never out of date.

_warpline() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    local -a command=("${COMP_WORDS[1]}")
    [[ ${COMP_WORDS[1]} == table || ${COMP_WORDS[1]} == nu ]] && command+=("${COMP_WORDS[2]}")

    if ((COMP_CWORD == 1)); then
        words="fuel tow load reach route fleet threats mines meet rescue run haul planets set orders audit keep nu batch validate distance table"
        words+=" --help --version"
    elif [[ $COMP_CWORD == 2 && $previous == table ]]; then
        words="generate verify diff plot"
    elif [[ $COMP_CWORD == 2 && $previous == nu ]]; then
        words="login logout games get archive"
    elif [[ $previous == --host ]]; then
        words="thost phost phost-accurate nu"
    elif [[ $previous == --arithmetic ]]; then
        words="emulated exact x87"
    elif [[ $previous == --charset ]]; then
        words="CP1252 CP437 CP850 CP866 CP1251"
    elif [[ $current == -* ]]; then
        words=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _warpline warpline
