// Applies a container engine's seccomp profile as the engine does, through libseccomp, but with no container.
const LOADER = `
import json, os, seccomp, sys
profile = json.loads(sys.argv[1])
rules = seccomp.SyscallFilter(seccomp.ERRNO(profile["defaultErrnoRet"]))
for rule in profile["syscalls"]:
    args = [
        seccomp.Arg(arg["index"], getattr(seccomp, arg["op"].removeprefix("SCMP_CMP_")), arg["value"], arg.get("valueTwo", 0))
        for arg in rule.get("args", [])
    ]
    for name in rule["names"]:
        # Engines too skip a call that their libseccomp is too old to know.
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(seccomp.ALLOW, name, *args)
rules.load()
os.execv(sys.argv[2], sys.argv[2:])`;

/** Needs Debian's python3-seccomp. */
export const underSeccomp = (profile: object, command: string[]) => [
  "/usr/bin/python3",
  "-c",
  LOADER,
  JSON.stringify(profile),
  ...command,
];
