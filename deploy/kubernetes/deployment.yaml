apiVersion: apps/v1
kind: Deployment
metadata:
  name: countersign
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: countersign
  template:
    metadata:
      labels:
        app.kubernetes.io/name: countersign
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise set COUNTERSIGN_* variables of its own for the Service.
      enableServiceLinks: false
      # Longer than the shutdown delay and timeout together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: countersign
      containers:
        - name: countersign
          image: countersign
          envFrom:
            # DATABASE_URL and COUNTERSIGN_ROOT_TOKEN.
            - secretRef:
                name: countersign
          env:
            # In a mesh, replace these two and the volume with COUNTERSIGN_MESH_ENCRYPTS.
            - name: COUNTERSIGN_TLS_CERT
              value: /tls/tls.crt
            - name: COUNTERSIGN_TLS_KEY
              value: /tls/tls.key
            - name: COUNTERSIGN_METRICS_LISTEN
              value: 0.0.0.0:9090
            - name: COUNTERSIGN_SHUTDOWN_DELAY
              value: 5s
            - name: COUNTERSIGN_MAX_CONNECTION_AGE
              value: 10m
          ports:
            - name: grpc
              containerPort: 50051
            - name: metrics
              containerPort: 9090
          # The probes use the metrics port, which needs no certificate. It answers only after the
          # migrations, and they get five minutes.
          startupProbe:
            httpGet:
              path: /livez
              port: metrics
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet:
              path: /readyz
              port: metrics
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /livez
              port: metrics
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tls
              mountPath: /tls
              readOnly: true
      volumes:
        - name: tls
          secret:
            secretName: countersign-tls
