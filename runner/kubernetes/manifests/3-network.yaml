# A sandbox needs no network: it reaches the model on its own loopback, and lab
# reaches it through the API server.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lab-deny-all
  namespace: lab
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/managed-by: lab
  policyTypes: [Ingress, Egress]
---
# lab tests the policy above by connecting from a sandbox to a target pod. The
# target lets that in, so only the rule against egress can stop it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lab-test-target
  namespace: lab
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/managed-by: lab
      app.kubernetes.io/component: test-target
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: 4001
