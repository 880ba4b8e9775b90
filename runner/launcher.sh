#!/bin/sh
# Stands in for npx, bunx, uvx and pipx run. It starts a package that lab has
# fetched, and downloads nothing. Package startup reads the same flags.
launcher=${0##*/}
if [ "$launcher" = pipx ] && [ "$1" = run ]; then
	shift
fi
while [ $# -gt 1 ]; do
	case $1 in
	--from | --spec | --package | --with | --python | -p) shift 2 ;;
	-*) shift ;;
	*) break ;;
	esac
done
if [ "$1" = --version ]; then
	echo "$launcher, as lab provides it"
	exit
fi

case $launcher in
npx | bunx)
	folder=/node_modules
	scope=${1%%[!@]*}
	name=${1#@}
	name=$scope${name%%@*}
	program=$folder/.bin/$name
	if [ -f "$folder/$name/package.json" ]; then
		# npx takes the command that has the package's name, or else its only one.
		pick='const { name, bin = {} } = require(process.argv[1]);
			typeof bin === "string" ? bin : (bin[name.split("/").pop()] ?? Object.values(bin)[0])'
		declared=$folder/$name/$(node -p "$pick" "$folder/$name/package.json" </dev/null)
		if [ -f "$declared" ]; then
			program=$declared
		fi
	fi
	;;
*)
	name=${1%%[!A-Za-z0-9._-]*}
	program=/python/bin/$name
	# An MCP client passes on few variables, and a tool never sees the submission's modules.
	export PYTHONUSERBASE=/python
	unset PYTHONPATH
	;;
esac

if [ ! -f "$program" ]; then
	echo "$launcher: $name is not installed, and cannot be downloaded: the network is unreachable" >&2
	exit 127
fi
shift
exec "$program" "$@"
