# All that `lab --engine kubernetes` needs. Sandboxes do not run as this
# account, and get no token of any account.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: lab-grader
  namespace: lab
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: lab-grader
  namespace: lab
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [create, get, list, watch, delete]
  # Attaching over a WebSocket is a get, and over SPDY a create.
  - apiGroups: [""]
    resources: [pods/attach]
    verbs: [get, create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: lab-grader
  namespace: lab
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: lab-grader
subjects:
  - kind: ServiceAccount
    name: lab-grader
    namespace: lab
