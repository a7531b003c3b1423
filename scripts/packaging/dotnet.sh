# shellcheck shell=bash
# The .NET SDK, for building without a network. Source toolchains.sh first.

use_dotnet() {
  conda_environment dotnet-8 dotnet-sdk=8
  export DOTNET_ROOT=${cache:?}/dotnet-8/lib/dotnet DOTNET_CLI_HOME=$cache/dotnet-8/home
  export PATH=$DOTNET_ROOT:$PATH
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
  export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
}

# dotnet_build VERB [ARGUMENT...]. It leaves no server running.
dotnet_build() {
  dotnet "$@" --configuration Release --verbosity quiet --disable-build-servers -maxcpucount:1 \
    -warnaserror -p:NuGetAudit=false >&2
}
