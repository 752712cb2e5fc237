# shellcheck shell=bash

minutes() {
  printf '%d:%02d' $(($1 / 60)) $(($1 % 60))
}

print_failures() {
  local folder=$1 name
  awk '$2 != "passed" { print $1 }' "$folder/outcomes" | while read -r name; do
    printf '\n======== The output of %s, which failed ========\n' "$name"
    cat "$folder/$name.log"
  done
}

print_times() {
  local folder=$1 row='%-18s %-8s %8s %8s %10s\n' name outcome start elapsed processor total=0
  # shellcheck disable=SC2059
  {
    printf "\n$row" Stage "" Began Took Processor
    while read -r name outcome start elapsed processor; do
      printf "$row" "$name" "$outcome" "$(minutes "$start")" "$(minutes "$elapsed")" "$(minutes "$processor")"
      total=$((total + processor))
    done < <(sort --key=3 --numeric-sort "$folder/outcomes")
    printf "$row" "In all" "" "" "$(minutes "$SECONDS")" "$(minutes "$total")"
  }
}

# Takes `test`, `lint` or both, and runs their stages in stages.ninja.
run_stages() {
  local folder=build/stages/$1 status=0
  export STAGE_SCRIPT=$PWD/scripts/stage STAGES_STARTED=$((EPOCHSECONDS - SECONDS)) STAGE_GOALS="$*"
  # Two builds and clang-tidy may run at once.
  export GIGABYTES_PER_JOB=3
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_BUILD_PACKAGES[@]}"

  rm -rf "$folder"
  mkdir -p "$folder"
  touch "$folder/outcomes"
  echo "Each stage writes its output to $folder/STAGE.log"
  NO_COLOR=1 ninja -C "$folder" -f "$PWD/scripts/stages.ninja" --quiet -j 0 -k 0 "$@" || status=$?

  print_failures "$folder"
  print_times "$folder"
  [[ $status -eq 0 ]] || echo "Not everything passed. A stage that needs a failed one was not run."
  return "$status"
}
