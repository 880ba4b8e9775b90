#!/usr/bin/env bash
# A real one-node Kubernetes for tests, with no image registry. Run it as root on
# Debian, with a Docker engine running and micromamba on PATH.
#
#   scripts/cluster.sh start                install what is missing, and start it
#   scripts/cluster.sh load FILE            import images saved by `lab image --save`
#   scripts/cluster.sh run COMMAND...       run a command as the grader's account
#   scripts/cluster.sh kubectl ARGS...      run kubectl as the administrator
#   scripts/cluster.sh network open|closed  let pods reach each other, or not
#   scripts/cluster.sh stop                 end it and remove its files
#
# The cluster has network, mount and pid namespaces of its own, so it changes
# nothing on the machine and can be reached only through `run` and `kubectl`.
# Its network plugin ignores NetworkPolicy; `network closed` stands in for one
# that enforces it.
set -euo pipefail

script=$(realpath "$0")
repo=${script%/scripts/*}
dir=${LAB_CLUSTER_DIR:-/tmp/lab-cluster}
tools=${LAB_CLUSTER_TOOLS:-$repo/.tools/kubernetes}
node_ip=10.231.0.1
pods=10.232.0.0/16
PATH=$PATH:$tools/bin

install_tools() {
	if [[ ! -x $tools/bin/kubelet ]]; then
		micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
			kubernetes-server=1.34.3 kubernetes-client=1.34.3
	fi
	if ! command -v etcd containerd >/dev/null || [[ ! -x /usr/lib/cni/ptp || ! -x /usr/bin/etcd ]]; then
		apt-get update -qq
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
			etcd-server containerd containernetworking-plugins iproute2 openssl
	fi
}

# write_kubeconfig FILE TOKEN
write_kubeconfig() {
	cat >"$1" <<-END
		{"apiVersion": "v1", "kind": "Config", "current-context": "lab",
		"clusters": [{"name": "lab", "cluster": {"server": "https://$node_ip:6443", "certificate-authority": "$dir/certs/apiserver.crt"}}],
		"users": [{"name": "lab", "user": {"token": "$2"}}],
		"contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab", "namespace": "lab"}}]}
	END
}

configure() {
	local token
	token=$(openssl rand -hex 16)
	echo "$token,admin,admin,system:masters" >"$dir/tokens.csv"
	write_kubeconfig "$dir/admin.conf" "$token"
	openssl genrsa -out "$dir/accounts.key" 2048 2>/dev/null
	mkdir -p "$dir"/{cni,lib,log,sysctl}
	cat >"$dir/cni/lab.conflist" <<-END
		{"cniVersion": "0.4.0", "name": "lab", "plugins": [{"type": "ptp",
		"ipam": {"type": "host-local", "subnet": "$pods", "routes": [{"dst": "0.0.0.0/0"}]}}]}
	END
	cat >"$dir/containerd.toml" <<-END
		version = 2
		grpc.address = "$dir/containerd.sock"
		[plugins."io.containerd.grpc.v1.cri"]
		sandbox_image = "docker.io/library/lab-pause:1"
		restrict_oom_score_adj = true
		disable_hugetlb_controller = true
		disable_apparmor = true
		cni = {bin_dir = "/usr/lib/cni", conf_dir = "$dir/cni"}
	END
	cat >"$dir/kubelet.json" <<-END
		{"apiVersion": "kubelet.config.k8s.io/v1beta1", "kind": "KubeletConfiguration",
		"containerRuntimeEndpoint": "unix://$dir/containerd.sock",
		"authentication": {"anonymous": {"enabled": true}, "webhook": {"enabled": false}},
		"authorization": {"mode": "AlwaysAllow"},
		"cgroupDriver": "cgroupfs", "cgroupsPerQOS": false, "enforceNodeAllocatable": [],
		"oomScoreAdj": 0, "resolvConf": "", "makeIPTablesUtilChains": false, "failSwapOn": false,
		"featureGates": {"InPlacePodVerticalScaling": false},
		"imageGCHighThresholdPercent": 100, "evictionHard": {"memory.available": "1Mi"}}
	END
}

# await WHAT COMMAND...
await() {
	local what=$1 deadline=$((SECONDS + 180))
	shift
	until "$@" >/dev/null 2>&1; do
		if ((SECONDS > deadline)); then
			echo "cluster: gave up waiting for $what" >&2
			tail -n 5 "$dir"/*.log >&2
			exit 1
		fi
		sleep 0.5
	done
}

# serve is PID 1 of the cluster's namespaces. All else ends when it does.
serve() {
	mount --bind "$dir/lib" /var/lib
	mount --bind "$dir/log" /var/log
	mount -t tmpfs tmpfs /run
	# The kubelet would otherwise set these for the whole machine.
	for setting in vm/overcommit_memory vm/panic_on_oom kernel/panic kernel/panic_on_oops kernel/keys/root_max{keys,bytes}; do
		cat "/proc/sys/$setting" >"$dir/sysctl/${setting##*/}"
		mount --bind "$dir/sysctl/${setting##*/}" "/proc/sys/$setting"
	done
	mount --make-rshared /
	ip link set lo up
	ip link add node type bridge
	ip address add "$node_ip/24" dev node
	ip link set node up

	containerd --config "$dir/containerd.toml" >"$dir/containerd.log" 2>&1 &
	etcd --data-dir /run/etcd >"$dir/etcd.log" 2>&1 &
	kube-apiserver --etcd-servers http://127.0.0.1:2379 --cert-dir "$dir/certs" \
		--bind-address "$node_ip" --advertise-address "$node_ip" --service-cluster-ip-range 10.233.0.0/24 \
		--token-auth-file "$dir/tokens.csv" --authorization-mode RBAC --kubelet-preferred-address-types InternalIP \
		--service-account-issuer lab --service-account-key-file "$dir/accounts.key" \
		--service-account-signing-key-file "$dir/accounts.key" >"$dir/apiserver.log" 2>&1 &
	await "the API server" kubectl --kubeconfig "$dir/admin.conf" get --raw /readyz
	kube-controller-manager --kubeconfig "$dir/admin.conf" --leader-elect=false --secure-port 0 \
		--controllers serviceaccount,resourcequota,nodelifecycle >"$dir/controllers.log" 2>&1 &
	kube-scheduler --kubeconfig "$dir/admin.conf" --leader-elect=false --secure-port 0 >"$dir/scheduler.log" 2>&1 &
	kubelet --kubeconfig "$dir/admin.conf" --config "$dir/kubelet.json" \
		--hostname-override lab --node-ip "$node_ip" >"$dir/kubelet.log" 2>&1 &
	wait
}

# init_pid prints the PID of serve, or fails if the cluster is not running.
init_pid() {
	local parent
	parent=$(cat "$dir/pid" 2>/dev/null) && grep -qsF cluster.sh "/proc/$parent/cmdline" && pgrep --parent "$parent"
}

inside() {
	local pid
	pid=$(init_pid) || {
		echo "cluster: not running; start it with scripts/cluster.sh start" >&2
		return 1
	}
	nsenter --net --target "$pid" "$@"
}

admin() { inside kubectl --kubeconfig "$dir/admin.conf" --cache-dir "$dir/cache" "$@"; }

load() { ctr --address "$dir/containerd.sock" --namespace k8s.io images import --no-unpack "$1" >/dev/null; }

# Every pod needs a program that does nothing, to hold its namespaces.
load_pause_image() {
	{ echo /bin/sleep && ldd /bin/sleep | grep -o '/[^ ]*'; } | cut -c 2- | tar -C / -ch -T - |
		docker import --change 'ENTRYPOINT ["/bin/sleep", "infinity"]' - lab-pause:1 >/dev/null
	docker save lab-pause:1 | load -
	docker rmi lab-pause:1 >/dev/null
}

node_is_ready() { [[ $(admin get node lab -o 'jsonpath={.status.conditions[?(@.type=="Ready")].status}{.spec.taints}') == True ]]; }

start() {
	init_pid >/dev/null && return
	install_tools
	stop
	mkdir -m 700 "$dir"
	configure
	setsid unshare --net --mount --pid --fork --mount-proc "$script" serve </dev/null >"$dir/cluster.log" 2>&1 &
	echo $! >"$dir/pid"
	await "the node" node_is_ready
	load_pause_image
	admin apply --filename "$repo/runner/kubernetes/manifests" >/dev/null
	await "the namespace" admin get serviceaccount default
	write_kubeconfig "$dir/grader.conf" "$(admin create token lab-grader --duration 24h)"
	network closed
}

network() {
	inside ip rule delete priority 100 2>/dev/null || true
	if [[ $1 == closed ]]; then
		inside ip rule add priority 100 from "$pods" to "$pods" blackhole
	fi
}

stop() {
	local pid
	if pid=$(init_pid); then
		kill -KILL "$pid"
		await "the cluster to end" test ! -e "/proc/$pid"
		# Only the empty cgroups of containers that were killed with it can go.
		rmdir /sys/fs/cgroup/{,*/}k8s.io/{*/,} 2>/dev/null || true
	fi
	if [[ -f $dir/tokens.csv ]]; then
		rm -rf --one-file-system "$dir"
	fi
}

command=${1:-}
shift || true
case $command in
start | stop | serve | load | network) "$command" "$@" ;;
kubectl) admin "$@" ;;
run) KUBECONFIG=$dir/grader.conf LAB_CLUSTER=$script inside "$@" ;;
*)
	sed -n '2,/^set/s/^# \?//p' "$script" >&2
	exit 2
	;;
esac
