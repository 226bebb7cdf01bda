# Prints references.json: what R's survival package makes of the cancer example. Run it from the project's root.
library(survival)
d <- read.csv("resources/examples/cancer-prognosis.csv")
f <- Surv(months, died) ~ age + stage + size + therapy
cox <- coxph(f, d, control = coxph.control(eps = 1e-13, toler.chol = 1e-14))
curve <- summary(survfit(cox, d[1:3, ]), times = 36)
parametric <- function(dist) {
  m <- survreg(f, d, dist = dist)
  list(b = unname(-coef(m) / m$scale), shape = 1 / m$scale, logLikelihood = m$loglik[2], nullLogLikelihood = m$loglik[1])
}
json <- function(x) {
  if (is.list(x)) return(paste0("{", paste0('"', names(x), '":', sapply(x, json), collapse = ","), "}"))
  text <- paste(sprintf("%.12g", x), collapse = ",")
  if (length(x) > 1) paste0("[", text, "]") else text
}
cat(json(list(
  b = coef(cox), se = sqrt(diag(vcov(cox))), ph = cox.zph(cox)$table[, "chisq"], survival = curve$surv,
  concordance = concordance(cox)$concordance, concordanceVariance = concordance(cox)$var,
  weibull = parametric("weibull"), exponential = parametric("exponential"),
  logRank = survdiff(Surv(months, died) ~ stage, d)$chisq,
  median = summary(survfit(Surv(months, died) ~ 1, d))$table[c("median", "0.95LCL", "0.95UCL")]
)))
