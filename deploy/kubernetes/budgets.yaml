apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: caipan-referee
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: referee
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: caipan-proxy
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: proxy
