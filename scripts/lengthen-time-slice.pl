# Gives the calling process, and those it then starts, Linux's batch scheduling policy with a time
# slice of 20 ms, so that busy processes push each other out of the CPU's caches less often. Kernels
# before 6.12 ignore the slice. It is in Perl because Node cannot make this system call, and `chrt`
# can set the slice only from util-linux 2.41.
use strict;
require 'syscall.ph';

my ($size, $batch_policy, $slice_ns) = (48, 3, 20_000_000);
my $nice = getpriority(0, 0);
my $sched_attr = pack('LLQlLQQQ', $size, $batch_policy, 0, $nice, 0, $slice_ns, 0, 0);
syscall(SYS_sched_setattr(), getppid(), $sched_attr, 0) == 0 or die "sched_setattr: $!\n";
