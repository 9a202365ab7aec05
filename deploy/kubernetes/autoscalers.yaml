# Half a core for each pod leaves room for a burst, or for the loss of a pod. Needs the metrics server.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: caipan-referee
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: caipan-referee}
  minReplicas: 3
  maxReplicas: 30
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 500m}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: caipan-proxy
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: caipan-proxy}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 500m}
