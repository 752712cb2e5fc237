# shellcheck shell=bash
# ./run cluster: a whole cluster on loopback, until Ctrl-C.

cluster_pids=()
cluster_names=()

default_cluster_folder() {
  # As root, PostgreSQL runs as its own user, who may not be able to reach the checkout.
  if [[ $EUID -eq 0 ]]; then echo /var/lib/serpentine-cluster; else echo "$PWD/data/cluster"; fi
}

port_answers() {
  (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null
}

# Each part gets a session of its own, so that Ctrl-C reaches only this script, which stops them in order.
start_part() {
  local name=$1 port=$2
  shift 2
  if port_answers "$port"; then
    echo "Port $port, for $name, is in use. Set SERPENTINE_CLUSTER_PORT to move the cluster." >&2
    exit 1
  fi
  setsid "$@" >>"$cluster_folder/$name.log" 2>&1 </dev/null &
  cluster_pids+=($!)
  cluster_names+=("$name")
  printf '  %-10s 127.0.0.1:%-6s process %s\n' "$name" "$port" $!
  await "$name" port_answers "$port"
}

# Waits until the command succeeds, unless the part started last gives up first.
await() {
  local name=$1 give_up_at=$((SECONDS + 60))
  shift
  until "$@"; do
    if ! kill -0 "${cluster_pids[-1]}" 2>/dev/null || ((SECONDS > give_up_at)); then
      echo "$name did not start. The end of $cluster_folder/$name.log:" >&2
      tail -n 5 "$cluster_folder/$name.log" >&2
      exit 1
    fi
    sleep 0.1
  done
}

is_running() {
  grep -qx "$1" <<<"$(jobs -pr)"
}

stop_part() {
  local name=$1 pid=$2
  is_running "$pid" || return 0
  # It may have been frozen, to try that failure out.
  kill -CONT "$pid"
  if [[ $name == postgres ]]; then
    # To PostgreSQL, TERM means waiting for every client to leave. While its folder is being made, INT is ignored.
    while is_running "$pid" && kill -INT "$pid"; do sleep 0.2; done
  else
    kill -TERM "$pid"
  fi
  wait "$pid"
}

stop_cluster() {
  local index
  trap '' INT TERM HUP
  for ((index = ${#cluster_pids[@]} - 1; index >= 0; index--)); do
    stop_part "${cluster_names[index]}" "${cluster_pids[index]}" 2>/dev/null || true
  done
  echo "The cluster has stopped."
}

replica_is_synced() {
  local port
  for port in "$@"; do
    REDISCLI_AUTH=$STORE_PASSWORD redis-cli -p "$port" info replication | grep -q state=online && return 0
  done
  return 1
}

# Until they have found the replica and each other, they cannot carry out a failover.
sentinels_are_ready() {
  local port
  for port in "$@"; do
    REDISCLI_AUTH=$STORE_PASSWORD redis-cli -p "$port" info sentinel | grep -q slaves=1,sentinels=3 || return 1
  done
}

start_stores() {
  local base=$1 number sentinels=()
  start_part postgres $((base + 4)) scripts/store postgres "$cluster_folder/postgres" $((base + 4))
  start_part redis1 $((base + 5)) scripts/store redis "$cluster_folder/redis1" $((base + 5))
  start_part redis2 $((base + 6)) scripts/store redis "$cluster_folder/redis2" $((base + 6)) $((base + 5))
  # New Sentinels find the replica sooner if it is there first. After a failover, only they can bring it back.
  [[ -d $cluster_folder/sentinel1 ]] || await redis2 replica_is_synced $((base + 5)) $((base + 6))
  for number in 1 2 3; do
    start_part "sentinel$number" $((base + 6 + number)) \
      scripts/store sentinel "$cluster_folder/sentinel$number" $((base + 6 + number)) $((base + 5))
    sentinels+=("127.0.0.1:$((base + 6 + number))")
  done
  await sentinel3 sentinels_are_ready "${sentinels[@]#*:}"
  await redis2 replica_is_synced $((base + 5)) $((base + 6))
  # In the environment, where other users cannot read the password.
  SERPENTINE_REDIS="redis+sentinel://:$STORE_PASSWORD@$(IFS=,; echo "${sentinels[*]}")/serpentine"
  export SERPENTINE_REDIS SERPENTINE_POSTGRES="postgresql://serpentine:$STORE_PASSWORD@127.0.0.1:$((base + 4))/postgres"
}

run_cluster() {
  local base=${SERPENTINE_CLUSTER_PORT:-8080} number
  need_packages "${CLUSTER_PACKAGES[@]}"
  [[ -n ${SERPENTINE_BINARY-} ]] || run_build

  # Redis and Sentinel remember their ports, so each first port has its own folder.
  cluster_folder=${SERPENTINE_CLUSTER_DIR:-$(default_cluster_folder)}/$base
  mkdir -p "$cluster_folder"
  [[ -s $cluster_folder/password ]] || (umask 077 && od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$cluster_folder/password")
  STORE_PASSWORD=$(<"$cluster_folder/password")
  export STORE_PASSWORD

  trap stop_cluster EXIT
  trap 'exit 0' INT TERM HUP
  echo "Starting a cluster, with its data and logs in $cluster_folder"
  start_stores "$base"
  for number in 1 2 3; do
    export "NODE$number=127.0.0.1:$((base + number))"
    start_part "node$number" $((base + number)) \
      "${SERPENTINE_BINARY:-build/release/serpentine}" serve --listen "127.0.0.1:$((base + number))" \
      --trusted-proxy 127.0.0.1 "$@"
    await "node$number" node_is_ready $((base + number))
  done
  # HAProxy needs two descriptors for each player.
  export FRONT=127.0.0.1:$base MAX_CONNECTIONS=$(($(ulimit -Hn) > 200000 ? 99000 : $(ulimit -Hn) / 2 - 100))
  start_part haproxy "$base" env PATH="$PATH:/usr/sbin" haproxy -db -f deploy/haproxy.cfg

  echo "Serpentine is ready at http://127.0.0.1:$base"
  echo "Ctrl-C stops it all."
  # Goes on when single parts die, so that failures can be tried out.
  wait
}

node_is_ready() {
  curl --silent --fail --max-time 2 --noproxy '*' --output /dev/null "http://127.0.0.1:$1/readyz"
}
