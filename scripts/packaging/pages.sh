# shellcheck shell=bash
# Pages of the manual, as packages and their tests use them. Source common.sh first.

# page_alone PAGE prints it without its links to other pages, which a package does not hold.
page_alone() {
  sed -E 's/\[([^]]+)\]\([a-z][^):]*\.md[^)]*\)/\1/g' "${root:?}/docs/$1"
}

# page_code PAGE LANGUAGE prints its blocks of code in that language, and fails if there are none.
page_code() {
  sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{//!p}" "$root/docs/$1" | grep ''
}
