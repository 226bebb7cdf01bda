// Words that say nothing of a topic or an opinion. Negations, degrees and contrasts are left in, since opinions turn on them.
const ENGLISH = `a an the and or of to in on at by for from with as into about is are was were be been being am do does did
  have has had i me my we us our you your he him his she her it its they them their this that these those there here
  which who whom whose what when where while than then also will shall i'm it's we're they're i've that's`;
const CHINESE = `的 地 得 之 着 和 与 及 或 在 于 把 被 对于 关于 以及 并且 而且 因此 我 你 您 他 她 它 我们 你们 他们 她们 它们
  这 那 该 其 这个 那个 这些 那些 一个 一些 啊 呀 哦 嗯`;

export const STOP_WORDS = `${ENGLISH} ${CHINESE}`.split(/\s+/);
