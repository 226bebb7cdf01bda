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
row <- seq_len(nrow(d)) - 1
d$id <- row %/% 5
robust <- coxph(f, d, cluster = id)
km <- summary(survfit(Surv(months, died) ~ 1, d, cluster = id, robust = TRUE))
weibull <- survreg(f, d, cluster = id)
expected <- d$died - resid(cox)
share <- function(x) rowsum(x, d$id) / sum(x)
contrasts <- scale(model.matrix(cox) %*% vcov(cox), center = colSums(model.matrix(cox) %*% vcov(cox) * expected) / sum(expected), scale = FALSE)
leverage <- apply(contrasts, 2, function(x) share(expected * x^2) + share(expected))
d$spared <- ifelse(d$stage == "II", 0, d$died)
monotone <- suppressWarnings(coxph(Surv(months, spared) ~ age + stage, d, iter.max = 50))
cat(json(list(
  clustered = list(
    se = sqrt(colSums(resid(cox, "dfbeta", collapse = d$id)^2 / (1 - leverage))), score = robust$rscore, kmSe = km$std.err[c(1, 10, 40)],
    logRank = coxph(Surv(months, died) ~ stage, d, cluster = id, ties = "breslow")$rscore
  ),
  clusteredShapeSe = sqrt(tail(diag(vcov(weibull)), 1)) / weibull$scale,
  monotone = list(chiSquare = 2 * diff(monotone$loglik), b = coef(monotone)[1], se = sqrt(vcov(monotone)[1, 1])),
  b = coef(cox), se = sqrt(diag(vcov(cox))), ph = cox.zph(cox)$table[, "chisq"], survival = curve$surv,
  concordance = concordance(cox)$concordance, concordanceVariance = concordance(cox)$var,
  weibull = parametric("weibull"), exponential = parametric("exponential"),
  logRank = survdiff(Surv(months, died) ~ stage, d)$chisq,
  median = summary(survfit(Surv(months, died) ~ 1, d))$table[c("median", "0.95LCL", "0.95UCL")]
)))
